import org.jspecify.annotations.NullMarked;

/** The command line. It parses the arguments, and wires the other modules together. */
@NullMarked
module cabinet.host {
  requires static org.jspecify;
  requires cabinet.serve;
  requires cabinet.tools;
}
