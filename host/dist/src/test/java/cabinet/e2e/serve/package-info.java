/** {@code cabinet serve} on 127.0.0.1, with real clients. */
package cabinet.e2e.serve;
