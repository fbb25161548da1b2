/** Activities as source: compiling, packing and starting one. Start at {@code Sources}. */
package cabinet.host.authoring;
