/** The lists that the host's screens are made of, worked by keys, pointer or typed lines. */
package cabinet.ui.lists;
