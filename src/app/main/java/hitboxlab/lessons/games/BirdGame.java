package hitboxlab.lessons.games;

import hitboxlab.lesson.Dice;
import hitboxlab.lesson.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The bird game at one moment.
 *
 * @param age the steps that the round has lasted
 * @param rest the steps until a finished round can be followed by the next
 * @param smarting the steps for which the player still looks hurt
 * @param rounds the latest rounds, with the present one last
 */
record BirdGame(
    Arcade.Phase phase,
    int age,
    int rest,
    int smarting,
    BirdPlayer player,
    BirdSky sky,
    List<BirdRound> rounds) {
  static final int SECONDS = 30;
  static final int STEPS = SECONDS * 60;
  private static final int KEPT_ROUNDS = 5;
  private static final int SMART = 40;

  static BirdGame ready(long seed) {
    return new BirdGame(
        Arcade.Phase.READY, 0, 0, 0, BirdPlayer.START, BirdSky.first(new Dice(seed)), List.of());
  }

  /** The present round, which before the first is an empty one. */
  BirdRound round() {
    return rounds.isEmpty() ? new BirdRound(0, 1, 1, Map.of()) : rounds.get(rounds.size() - 1);
  }

  List<BirdRound> finished() {
    return phase == Arcade.Phase.PLAYING ? rounds.subList(0, rounds.size() - 1) : rounds;
  }

  BirdGame step(BirdRules rules, Input input) {
    if (phase == Arcade.Phase.PLAYING) {
      return played(rules, input);
    }
    return rest == 0 && Arcade.asksToStart(input)
        ? begun(input).played(rules, input)
        : new BirdGame(phase, age, Math.max(0, rest - 1), smarting, player, sky, rounds);
  }

  /** The player waits in the middle until the pointer moves or presses. */
  private BirdGame begun(Input input) {
    List<BirdRound> all =
        new ArrayList<>(
            rounds.subList(Math.max(0, rounds.size() + 1 - KEPT_ROUNDS), rounds.size()));
    all.add(new BirdRound(round().number() + 1, 1, 1, Map.of()));
    BirdPlayer waiting =
        new BirdPlayer(BirdPlayer.START.x(), BirdPlayer.START.x(), 0, input.pointer());
    return new BirdGame(
        Arcade.Phase.PLAYING, 0, 0, 0, waiting, BirdSky.first(sky.dice()), List.copyOf(all));
  }

  private BirdGame played(BirdRules rules, Input input) {
    BirdPlayer moved = player.steered(input);
    BirdSky next = sky.step(moved.x(), moved.shot(input, rules), rules);
    BirdRound round = round().after(next.events(), rules);
    boolean over = round.lives() == 0 || age + 1 == STEPS;
    return new BirdGame(
        over ? Arcade.Phase.OVER : phase,
        age + 1,
        over ? Arcade.REST : 0,
        round.lives() < round().lives() ? SMART : Math.max(0, smarting - 1),
        moved,
        next,
        Stream.concat(finished().stream(), Stream.of(round)).toList());
  }
}
