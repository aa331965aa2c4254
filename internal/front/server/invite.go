package server

import (
	"bytes"
	"fmt"
	"net/http"

	"rsc.io/qr"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/room"
)

const (
	maxQRBytes  = 512
	qrQuietZone = 4 // modules of white that scanners need on every side
)

// describeHosting tells the page who could open an invitation, and where, and who may frame it.
func (s *Server) describeHosting(w http.ResponseWriter, r *http.Request) error {
	_, roomsFault := s.hub()
	hosting := struct {
		Rooms          bool     `json:"rooms"`
		Reach          string   `json:"reach"`
		URL            string   `json:"url,omitempty"`
		MaxName        int      `json:"max_name"`
		FrameAncestors []string `json:"frame_ancestors"`
	}{
		Rooms: roomsFault == nil, Reach: "network", MaxName: room.MaxName,
		FrameAncestors: append([]string{}, s.config.FrameAncestors...),
	}
	switch {
	case s.config.PublicURL != "":
		hosting.Reach, hosting.URL = "public", s.config.PublicURL
	case !s.config.LocalOnly && !isLocal(hostName(r)):
		// The page's own address already works for others.
	case !s.client(r).IsLoopback():
		// So it does behind a proxy that hides the address from us.
	case s.config.NetworkURL != "":
		hosting.URL = s.config.NetworkURL
	default:
		hosting.Reach = "loopback"
	}
	return writeJSON(w, hosting)
}

func (*Server) drawQRCode(w http.ResponseWriter, r *http.Request) error {
	text := r.URL.Query().Get("text")
	if text == "" || len(text) > maxQRBytes {
		return api.BadParameter("text", fmt.Sprintf("from 1 to %d bytes long", maxQRBytes))
	}
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return err
	}
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="100%%" height="100%%" fill="#fff"/><path d="`, code.Size+2*qrQuietZone)
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&svg, "M%d %dh1v1h-1z", x+qrQuietZone, y+qrQuietZone)
			}
		}
	}
	svg.WriteString(`"/></svg>`)
	w.Header().Set("Cache-Control", "private, max-age=86400")
	writeBody(w, http.StatusOK, "image/svg+xml", svg.Bytes())
	return nil
}
