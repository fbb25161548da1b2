/** What a server keeps on disk: codes, visitors, shared games and records. */
package cabinet.serve.store;
