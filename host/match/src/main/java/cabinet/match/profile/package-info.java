/**
 * One person's settings, saved games, records and files. A failure here is a warning or a {@link
 * cabinet.api.BadInput}, and never costs anything that was stored before.
 */
package cabinet.match.profile;
