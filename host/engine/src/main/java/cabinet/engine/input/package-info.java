/**
 * From keys and the pointer to actions. Start at {@link cabinet.engine.input.Controller}. Wall time
 * is passed in, as milliseconds from any origin.
 */
package cabinet.engine.input;
