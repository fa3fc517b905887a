// Plays both games through oapi-codegen's client, and prints what it decoded.
package main

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"os"

	"github.com/oapi-codegen/runtime/types"

	api "play/generated"
)

const mostToBid = 2000

var ctx = context.Background()

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func moveFor(prompt *api.PromptOrNull) (action api.Action) {
	id := &prompt.Id
	for _, entry := range prompt.Legal {
		switch legal := must(entry.ValueByDiscriminator()).(type) {
		case api.LegalBid:
			if legal.Min > mostToBid {
				continue
			}
			check(action.FromBidAction(api.BidAction{Amount: legal.Min, PromptId: id}))
		case api.LegalPass:
			check(action.FromPassAction(api.PassAction{PromptId: id}))
		case api.LegalSelect:
			check(action.FromSelectAction(api.SelectAction{Card: legal.Cards[0], PromptId: id}))
		case api.LegalSealedBid:
			check(action.FromSealedBidAction(api.SealedBidAction{Amount: legal.Min, PromptId: id}))
		case api.LegalSell:
			check(action.FromSellAction(api.SellAction{Card: legal.Cards[0], PromptId: id}))
		case api.LegalDone:
			check(action.FromDoneAction(api.DoneAction{PromptId: id}))
		default:
			continue
		}
		return action
	}
	panic("no move for prompt " + prompt.Id)
}

// common gives the fields that both games have.
func common(game *api.Game) (types.UUID, api.Status, *api.YouOrNull) {
	switch game := must(game.ValueByDiscriminator()).(type) {
	case api.ForSaleGame:
		return game.Id, game.Status, game.You
	case api.HighBidGame:
		return game.Id, game.Status, game.You
	}
	panic("an unknown game")
}

func play(client *api.ClientWithResponses, request api.NewGame) map[string]any {
	game := must(client.CreateGameWithResponse(ctx, nil, request)).JSON201
	id, status, you := common(game)
	for status != api.StatusFinished {
		if you.Prompt != nil {
			game = must(client.ActWithResponse(ctx, id, nil, moveFor(you.Prompt))).JSON200
		} else {
			wait := &api.GetGameParams{Wait: new(float32(30))}
			game = must(client.GetGameWithResponse(ctx, id, wait)).JSON200
		}
		_, status, you = common(game)
	}

	// A union keeps its JSON as it came, so each is decoded here.
	var events []any
	page := must(client.ListEventsWithResponse(ctx, id, &api.ListEventsParams{Limit: new(1000)}))
	for _, event := range page.JSON200.Items {
		events = append(events, must(event.ValueByDiscriminator()))
	}

	var pass api.Action
	check(pass.FromPassAction(api.PassAction{}))
	problem := must(client.ActWithResponse(ctx, id, nil, pass)).ApplicationproblemJSON409
	return map[string]any{
		"game":   must(game.ValueByDiscriminator()),
		"events": events,
		"code":   problem.Code,
	}
}

func main() {
	url := os.Args[1]
	anyone := must(api.NewClientWithResponses(url))
	token := must(anyone.SignUpWithResponse(ctx, nil, api.NewPlayer{Name: "go"})).JSON201.Token
	signIn := api.WithRequestEditorFn(func(_ context.Context, request *http.Request) error {
		request.Header.Set("Authorization", "Bearer "+token)
		return nil
	})
	client := must(api.NewClientWithResponses(url, signIn))

	bots, seed := &[]api.BotLevel{api.BotLevelRandom, api.BotLevelSteady}, new("generated")
	var forSale, highBid api.NewGame
	check(forSale.FromNewForSaleGame(api.NewForSaleGame{Seats: 3, Bots: bots, Seed: seed}))
	check(highBid.FromNewHighBidGame(api.NewHighBidGame{Seats: 3, Bots: bots, Seed: seed}))
	played := []any{play(client, forSale), play(client, highBid)}

	mine := &api.ListGamesParams{Mine: new(true)}
	check(json.NewEncoder(os.Stdout).Encode(map[string]any{
		"token":    token,
		"played":   played,
		"games":    must(client.ListGamesWithResponse(ctx, mine)).JSON200,
		"rulesets": must(client.ListRulesetsWithResponse(ctx, nil)).JSON200,
	}))
}
