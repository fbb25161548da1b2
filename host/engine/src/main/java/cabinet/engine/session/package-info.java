/**
 * What stands behind a worker: an activity's sessions, their game time, undo and advice. It is the
 * only part of the engine that calls an activity. Start at {@link
 * cabinet.engine.session.DirectWorker}.
 */
package cabinet.engine.session;
