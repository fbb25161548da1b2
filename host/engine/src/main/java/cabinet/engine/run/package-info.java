/**
 * The host's side of one run: its journal, its files, and the {@link cabinet.engine.run.Worker}
 * through which it reaches the activity's code. Start at {@link cabinet.engine.run.Run}.
 */
package cabinet.engine.run;
