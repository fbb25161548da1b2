/** What only some activities need: levels, advice, and copies that make undo quick. */
package cabinet.api.abilities;
