// A sample scratch file. It does not compile, and nothing needs it.
class Scratch {
  int neighbours = "not yet";
}
