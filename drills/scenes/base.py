from ..questions.model import Reply

__all__ = ["Reply"]
