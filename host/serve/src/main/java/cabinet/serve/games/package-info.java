/** The installed activities, as a server lets visitors use them. */
package cabinet.serve.games;
