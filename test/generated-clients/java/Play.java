import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.LobbyApi;
import org.openapitools.client.api.LobbyApi.APIListGamesRequest;
import org.openapitools.client.api.LobbyApi.APIListRulesetsRequest;
import org.openapitools.client.api.PlayApi;
import org.openapitools.client.api.PlayApi.APIGetGameRequest;
import org.openapitools.client.api.PlayApi.APIListEventsRequest;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.model.*;

/** Plays both games through openapi-generator's client, and prints what it decoded. */
public final class Play {
  private static final int MOST_TO_BID = 2000;

  /** The fields that both games have. */
  private record Common(UUID id, String status, YouOrNull you) {
    static Common of(Game game) {
      Object known = game.getKnownGame().getActualInstance();
      if (known instanceof ForSaleGame forSale) {
        return new Common(forSale.getId(), forSale.getStatus(), forSale.getYou());
      }
      HighBidGame highBid = (HighBidGame) known;
      return new Common(highBid.getId(), highBid.getStatus(), highBid.getYou());
    }
  }

  private static Action moveFor(PromptOrNull prompt) {
    String id = prompt.getId();
    for (Legal entry : prompt.getLegal()) {
      Object legal = entry.getKnownLegal().getActualInstance();
      if (legal instanceof LegalBid bid && bid.getMin() <= MOST_TO_BID) {
        var action = new BidAction().type(BidAction.TypeEnum.BID);
        return new Action(action.amount(bid.getMin()).promptId(id));
      } else if (legal instanceof LegalPass) {
        return new Action(new PassAction().type(PassAction.TypeEnum.PASS).promptId(id));
      } else if (legal instanceof LegalSelect select) {
        var action = new SelectAction().type(SelectAction.TypeEnum.SELECT);
        return new Action(action.card(select.getCards().get(0)).promptId(id));
      } else if (legal instanceof LegalSealedBid sealed) {
        var action = new SealedBidAction().type(SealedBidAction.TypeEnum.SEALED_BID);
        return new Action(action.amount(sealed.getMin()).promptId(id));
      } else if (legal instanceof LegalSell sell) {
        var action = new SellAction().type(SellAction.TypeEnum.SELL);
        return new Action(action.card(sell.getCards().get(0)).promptId(id));
      } else if (legal instanceof LegalDone) {
        return new Action(new DoneAction().type(DoneAction.TypeEnum.DONE).promptId(id));
      }
    }
    throw new IllegalStateException("No move for " + prompt);
  }

  private static Map<String, Object> play(ApiClient client, NewGame request)
      throws ApiException, IOException {
    var api = new PlayApi(client);
    Game game = new LobbyApi(client).createGame(request, null);
    UUID id = Common.of(game).id();
    var myTurn = APIGetGameRequest.newBuilder().id(id).waitSeconds(BigDecimal.TEN).build();
    while (!Common.of(game).status().equals("finished")) {
      PromptOrNull prompt = Common.of(game).you().getPrompt();
      game = prompt == null ? api.getGame(myTurn) : api.act(id, moveFor(prompt), null, null);
    }
    var page = api.listEvents(APIListEventsRequest.newBuilder().id(id).limit(1000).build());
    var events = page.getItems().stream().map(Event::getKnownEvent).toList();

    try {
      api.act(id, new Action(new PassAction().type(PassAction.TypeEnum.PASS)), null, null);
    } catch (ApiException refusal) {
      var problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
      return Map.of("game", game, "events", events, "code", problem.getCode());
    }
    throw new IllegalStateException("A move after the end was taken");
  }

  public static void main(String[] args) throws ApiException, IOException {
    var client = new ApiClient();
    client.updateBaseUri(args[0]);
    String token = new PlayersApi(client).signUp(new NewPlayer().name("java"), null).getToken();
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));

    var bots = List.of("random", "steady");
    var forSale = new NewForSaleGame().type(NewForSaleGame.TypeEnum.FOR_SALE);
    var highBid = new NewHighBidGame().type(NewHighBidGame.TypeEnum.HIGH_BID);
    var played =
        List.of(
            play(client, new NewGame(forSale.seats(3).bots(bots).seed("generated"))),
            play(client, new NewGame(highBid.seats(3).bots(bots).seed("generated"))));

    var lobby = new LobbyApi(client);
    var games = lobby.listGames(APIListGamesRequest.newBuilder().mine(true).build());
    var rulesets = lobby.listRulesets(APIListRulesetsRequest.newBuilder().build());
    var report = Map.of("token", token, "played", played, "games", games, "rulesets", rulesets);
    client.getObjectMapper().writeValue(System.out, report);
  }
}
