/** The command line's contract, its limits and the stored formats, on the packaged product. */
package cabinet.e2e.commands;
