def context(scene):
    sheet = scene.view and scene.view["sheet"]
    return {"taker": scene.players[sheet["taker"]] if sheet else None}
