/** Every reader of people's input, as a fuzz target: seeded in the build, and for Jazzer. */
package cabinet.fuzz;
