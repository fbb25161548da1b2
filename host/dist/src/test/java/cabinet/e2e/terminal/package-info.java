/** The packaged product in a real pseudo-terminal. */
package cabinet.e2e.terminal;
