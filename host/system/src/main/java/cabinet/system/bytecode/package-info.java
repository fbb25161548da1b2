/**
 * What a plugin's bytecode can reach, read with ASM. It informs people and finds mistakes, and is
 * no boundary: reflection gets round it. Only {@link cabinet.system.child.Sandbox} is one.
 */
package cabinet.system.bytecode;
