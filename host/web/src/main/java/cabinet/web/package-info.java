/** The part of a page that scripts talk to. */
package cabinet.web;
