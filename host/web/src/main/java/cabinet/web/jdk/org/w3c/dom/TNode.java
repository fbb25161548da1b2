package cabinet.web.jdk.org.w3c.dom;

/** The type that a picture's metadata is returned as. */
public interface TNode {}
