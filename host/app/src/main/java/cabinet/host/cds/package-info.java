/** What the launcher runs, once and unseen, to learn which classes belong in its archive. */
package cabinet.host.cds;
