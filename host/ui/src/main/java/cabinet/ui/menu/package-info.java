/** The menu of activities, and the form of each. */
package cabinet.ui.menu;
