/** An activity, its run, and what the host gives it. Start at {@link cabinet.api.Activity}. */
package cabinet.api;
