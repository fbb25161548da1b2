/** The screens that show records and recordings. */
package cabinet.ui.replay;
