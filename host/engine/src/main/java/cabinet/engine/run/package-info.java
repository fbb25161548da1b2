/** One run: its clock, its log, undo and advice. Start at {@link cabinet.engine.run.Run}. */
package cabinet.engine.run;
