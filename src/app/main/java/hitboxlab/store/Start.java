package hitboxlab.store;

import hitboxlab.lessons.Catalog;
import hitboxlab.text.Language;
import java.util.Optional;

/**
 * What the command line asks the window to open with. What it leaves out is as the user left it.
 *
 * @param presenting whether to go straight to full screen
 */
public record Start(
    Catalog catalog,
    Optional<Language> language,
    Optional<Scene> scene,
    Optional<DeckFile> file,
    boolean presenting) {}
