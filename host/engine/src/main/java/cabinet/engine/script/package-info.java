/**
 * Scripts and recordings. {@link cabinet.engine.script.ScriptReader} is the one reader of both, and
 * {@link cabinet.engine.script.Recorder} the one writer.
 */
package cabinet.engine.script;
