/** The activity: its options, its session, and where its levels and hints come from. */
package cabinet.sokoban;
