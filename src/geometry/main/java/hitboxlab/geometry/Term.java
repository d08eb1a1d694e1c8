package hitboxlab.geometry;

/**
 * A named number in a working.
 *
 * @param symbol its name as a program would write it, such as {@code dx}; the first shape's names
 *     end in 1 and the second's in 2
 * @param role what it stands for
 * @param value the number
 */
public record Term(String symbol, Role role, Amount value) {}
