/**
 * Everything on disk: folders, users' files, settings, saved games and records. A failure here is a
 * warning or a {@link cabinet.api.BadInput}, and never costs anything that was stored before.
 */
package cabinet.host.storage;
