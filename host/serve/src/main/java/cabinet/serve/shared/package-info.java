/** A game with a person in each seat, and its screens. It has no threads or clock of its own. */
package cabinet.serve.shared;
