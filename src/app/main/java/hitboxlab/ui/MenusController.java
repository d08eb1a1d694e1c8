package hitboxlab.ui;

import hitboxlab.lessons.Page;
import hitboxlab.picture.Theme;
import hitboxlab.store.Deck;
import hitboxlab.store.Disk;
import hitboxlab.store.ReadyDeck;
import hitboxlab.store.Scene;
import hitboxlab.store.SceneText;
import hitboxlab.text.Text;
import hitboxlab.text.Words;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.Pane;
import javafx.stage.Screen;
import javafx.stage.Window;

/** The File, Export, View and Present menus. An item's text is {@code menu.<id>}. */
public final class MenusController {
  private static final List<Integer> TEXT_SIZES = List.of(100, 125, 150, 175, 200);

  private final Workbench workbench;
  private Documents documents;
  private Pictures pictures;
  private Presenter presenter;

  @FXML private Pane menus;
  @FXML private MenuButton fileMenu;
  @FXML private Menu recent;
  @FXML private Menu ready;
  @FXML private MenuItem saveAs;
  @FXML private MenuItem closeDeck;
  @FXML private CheckMenuItem withWorking;
  @FXML private Menu themes;
  @FXML private Menu textSizes;
  @FXML private MenuButton presentMenu;
  @FXML private Menu screens;

  MenusController(Workbench workbench) {
    this.workbench = workbench;
  }

  @FXML
  void initialize() {
    Prompts prompts = new Prompts(workbench, this::window);
    documents = new Documents(workbench, prompts);
    pictures = new Pictures(workbench, prompts);
    presenter = new Presenter(workbench, this::window);
    for (Node child : menus.getChildren()) {
      workbench.bind(((MenuButton) child).textProperty(), "menu." + child.getId());
      name(((MenuButton) child).getItems());
    }
    for (ReadyDeck deck : ReadyDeck.values()) {
      add(ready, new MenuItem(), deck.title(), () -> documents.open(deck))
          .setId("ready-" + deck.ordinal());
    }
    Preferences preferences = workbench.preferences();
    for (Theme theme : Theme.values()) {
      addChoice(themes, Text.of("theme." + theme.id()), preferences.theme, theme)
          .setId("theme-" + theme.id());
    }
    for (int size : TEXT_SIZES) {
      addChoice(textSizes, Text.of("percent", size), preferences.textSize, size)
          .setId("text-" + size);
    }
    fileMenu.setOnShowing(event -> listRecent());
    presentMenu.setOnShowing(event -> listScreens());
    workbench.addPanel(
        shown ->
            List.of(saveAs, closeDeck)
                .forEach(item -> item.setDisable(workbench.draft().deck().equals(Deck.EMPTY))));
  }

  Documents documents() {
    return documents;
  }

  Presenter presenter() {
    return presenter;
  }

  private Window window() {
    return menus.getScene().getWindow();
  }

  private void name(List<MenuItem> items) {
    for (MenuItem item : items) {
      if (!(item instanceof SeparatorMenuItem)) {
        workbench.bind(item.textProperty(), "menu." + item.getId());
      }
    }
  }

  private MenuItem add(Menu menu, MenuItem item, Text text, Runnable action) {
    item.setMnemonicParsing(false);
    item.textProperty().bind(workbench.preferences().language.map(now -> Words.in(now).say(text)));
    item.setOnAction(event -> action.run());
    menu.getItems().add(item);
    return item;
  }

  private <T> MenuItem addChoice(Menu menu, Text text, ObjectProperty<T> chosen, T value) {
    CheckMenuItem item = new CheckMenuItem();
    Runnable tick = () -> item.setSelected(value.equals(chosen.get()));
    chosen.addListener((property, before, now) -> tick.run());
    tick.run();
    return add(
        menu,
        item,
        text,
        () -> {
          chosen.set(value);
          tick.run();
        });
  }

  private void listRecent() {
    recent.getItems().forEach(item -> item.textProperty().unbind());
    recent.getItems().clear();
    for (String name : workbench.preferences().settings().recent()) {
      add(recent, new MenuItem(), Text.verbatim(name), () -> documents.open(Disk.path(name)));
    }
    recent.setDisable(recent.getItems().isEmpty());
  }

  private void listScreens() {
    screens.getItems().forEach(item -> item.textProperty().unbind());
    screens.getItems().clear();
    for (Screen screen : Screen.getScreens()) {
      Rectangle2D size = screen.getBounds();
      Text name =
          Text.of(
              "present.screen", screens.getItems().size() + 1, size.getWidth(), size.getHeight());
      CheckMenuItem item = new CheckMenuItem();
      item.setSelected(screen.equals(presenter.screen()));
      add(screens, item, name, () -> presenter.useScreen(screen));
    }
  }

  @FXML
  void open() {
    documents.open();
  }

  @FXML
  void addScene() {
    workbench.draft().add(Scene.of(workbench.lesson(), workbench.session().script()));
    workbench.notices().confirm(Text.of("notice.added", workbench.draft().chosen() + 1));
  }

  @FXML
  void saveScene() {
    documents.saveScene();
  }

  @FXML
  void save() {
    documents.save();
  }

  @FXML
  void saveAs() {
    documents.saveDeckAs();
  }

  @FXML
  void closeDeck() {
    documents.closeDeck();
  }

  @FXML
  void copyScene() {
    Nodes.copy(SceneText.write(workbench.scene()));
    workbench.notices().confirm(Text.of("notice.copied-scene"));
  }

  @FXML
  void pasteScene() {
    String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    Scene scene = SceneText.read(text, workbench.catalog());
    workbench.open(scene);
    if (!scene.question().isBlank()) {
      workbench.notices().confirm(Text.verbatim(scene.question()));
    }
  }

  @FXML
  void copyPng() {
    pictures.copyPng(withWorking.isSelected());
  }

  @FXML
  void copySvg() {
    pictures.copySvg(withWorking.isSelected());
  }

  @FXML
  void savePng() {
    pictures.save("png", withWorking.isSelected());
  }

  @FXML
  void saveSvg() {
    pictures.save("svg", withWorking.isSelected());
  }

  @FXML
  void larger() {
    resizeText(1);
  }

  @FXML
  void smaller() {
    resizeText(-1);
  }

  private void resizeText(int by) {
    ObjectProperty<Integer> size = workbench.preferences().textSize;
    int place = TEXT_SIZES.indexOf(size.get()) + by;
    size.set(TEXT_SIZES.get(Math.max(0, Math.min(TEXT_SIZES.size() - 1, place))));
  }

  @FXML
  void shortcuts() {
    workbench.open(Page.SHORTCUTS);
  }

  @FXML
  void present() {
    presenter.presentDeck();
  }

  @FXML
  void presentScene() {
    presenter.presentScene();
  }
}
