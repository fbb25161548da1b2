/** The computer's play, for opponents and hints. Start at {@link cabinet.dots.opponent.Skill}. */
package cabinet.dots.opponent;
