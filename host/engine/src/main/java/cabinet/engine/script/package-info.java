/** Scripts and recordings, one line at a time. */
package cabinet.engine.script;
