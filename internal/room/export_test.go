package room

func (h *Hub) RoomsInMemory() int { return len(h.open) }
