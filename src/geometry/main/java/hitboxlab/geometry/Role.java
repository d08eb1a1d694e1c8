package hitboxlab.geometry;

/** What a number in a working stands for, so that a picture can color it to match. */
public enum Role {
  /** It belongs to the first shape. */
  A,
  /** It belongs to the second shape. */
  B,
  /** It is measured between the shapes. */
  MEASURE,
  /** A measure is held against it. */
  LIMIT,
  /** It is none of these. */
  PLAIN
}
