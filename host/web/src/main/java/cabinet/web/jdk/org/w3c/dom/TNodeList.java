package cabinet.web.jdk.org.w3c.dom;

import org.jspecify.annotations.Nullable;

/** Some elements of a picture's metadata. */
public interface TNodeList {
  @Nullable TNode item(int index);
}
