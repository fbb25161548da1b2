/** Other JVMs for plugin code to run in, and their confinement by the operating system. */
package cabinet.system.child;
