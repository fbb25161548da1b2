/**
 * A game in progress, apart from any screen. {@link cabinet.match.Matches} starts or resumes one,
 * and {@link cabinet.match.Match} plays it.
 */
package cabinet.match;
