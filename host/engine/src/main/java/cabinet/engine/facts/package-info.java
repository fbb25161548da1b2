/** Facts as JSON: collecting, writing, reading and comparing them. */
package cabinet.engine.facts;
