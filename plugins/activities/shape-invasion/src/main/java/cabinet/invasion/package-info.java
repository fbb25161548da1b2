/** The activity: its rules in {@code Defence}, their clock in the session, and their picture. */
package cabinet.invasion;
