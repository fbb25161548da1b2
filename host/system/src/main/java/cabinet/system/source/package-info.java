/** Activities as source code. Start at {@link cabinet.system.source.Sources}. */
package cabinet.system.source;
