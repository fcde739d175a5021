import fourcures


def record(*players, options=None, moves=(), **fields):
    """A player is a role, or a dict; with only one, a bystander takes the second seat."""
    seated = [{"role": each} if isinstance(each, str) else each for each in players]
    spare = [role for role in ("analyst", "flight-planner") if role not in (each["role"] for each in seated)]
    seated += [{"role": role} for role in spare[: max(0, 2 - len(seated))]]
    position = {"players": seated, **fields}
    return {"game": "rapid-response", "seed": 1, "options": options or {}, "position": position, "moves": list(moves)}


def prepared(*players, **fields):
    return fourcures.load(record(*players, **fields))


def acting(role, room, dice):
    return {"role": role, "room": room, "dice": dice.split()}


def dice(faces, seat="p2"):
    return [{"seat": seat, "face": face} for face in faces.split()]
