/** Tests of the packaged product, from outside. Failsafe runs the classes that end in IT. */
package cabinet.e2e;
