/** How much of the server anyone may use. */
package cabinet.serve.limits;
