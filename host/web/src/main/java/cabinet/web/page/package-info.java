/** A seat in a web page: its clock, storage, files and workers. */
package cabinet.web.page;
