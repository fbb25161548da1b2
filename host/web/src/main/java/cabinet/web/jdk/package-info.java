/**
 * What TeaVM's class library lacks, or does differently from Java. The exporter finds these by
 * name:
 *
 * <ul>
 *   <li>{@code java.util.TStringJoiner} under this package stands in for the whole of {@code
 *       java.util.StringJoiner}. Code names either, and they become one class.
 *   <li>Each public method of {@code java.lang.StringPatch} is added to {@code java.lang.String},
 *       or replaces the one there. One marked {@link cabinet.web.jdk.Instance} takes the receiver
 *       first. A native method such as {@code compileOriginal} calls the {@code compile} that was
 *       replaced.
 * </ul>
 */
package cabinet.web.jdk;
