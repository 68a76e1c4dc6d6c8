package httpapi

import "net/http"

func (s *server) sharingRoutes() []route {
	return []route{
		{http.MethodGet, "/runs/{id}/preview.png", anyone, s.preview, nil},
		{http.MethodGet, "/runs/{id}/clip.gif", anyone, s.clip, []string{"from", "to"}},
		{http.MethodPost, "/v1/webhooks", admin, s.addWebhook, nil},
		{http.MethodGet, "/v1/webhooks", admin, s.webhooks, nil},
		{http.MethodDelete, "/v1/webhooks/{id}", admin, s.deleteWebhook, nil},
		{http.MethodPost, "/v1/webhooks/{id}/retry", admin, s.retryWebhook, nil},
	}
}
