/** Tests an activity with no display and no waiting. Start at {@link cabinet.testkit.Game}. */
package cabinet.testkit;
