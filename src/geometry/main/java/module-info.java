/** Exact hit tests that show their working. */
module hitboxlab.geometry {
  requires static org.jspecify;

  exports hitboxlab.geometry;
}
